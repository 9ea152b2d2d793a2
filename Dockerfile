FROM python:3.13-slim

ENV PYTHONUNBUFFERED=1
WORKDIR /app
COPY requirements.lock ./
RUN pip install --no-cache-dir --no-deps --require-hashes --requirement requirements.lock
COPY pyproject.toml README.md ./
COPY accounts accounts
COPY dobon_project dobon_project
COPY games games
RUN pip install --no-cache-dir --no-deps --no-build-isolation .
RUN useradd --uid 10001 --no-create-home dobon

# By number, so that an orchestrator can tell that it is not root.
USER 10001
EXPOSE 8000
ENTRYPOINT ["dobon"]
CMD ["web", "--host", "0.0.0.0"]
