"""A tiny database dump, line by line, whose rows look like commands."""

SQL = [
    b"CREATE TABLE public.note (text text);\n",
    b"COPY public.note (text) FROM stdin;\n",
    "SET transaction_timeout ドボン\n".encode(),
    b"\\\\.\n",
    b"\\.\n",
    b"-- PostgreSQL database dump complete\n",
]
