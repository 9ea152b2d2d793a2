FROM python:3.13-slim

WORKDIR /app
COPY requirements.lock ./
RUN pip install --no-cache-dir --no-deps --require-hashes --requirement requirements.lock
COPY pyproject.toml README.md ./
COPY accounts accounts
COPY dobon_project dobon_project
COPY games games
RUN pip install --no-cache-dir --no-deps --no-build-isolation . && useradd --system dobon

USER dobon
ENTRYPOINT ["dobon"]
CMD ["web", "--host", "0.0.0.0"]
