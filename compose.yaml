# Prefect, MLflow, the review page and a worker, on one machine: `docker compose up --build`.
# Every port is published on loopback alone, since Prefect and MLflow ask for no login. See docs/install.md.
name: homebody

x-homebody: &homebody
  build:
    context: .
    target: homebody
  init: true
  restart: unless-stopped

x-private: &private
  DO_NOT_TRACK: "1"
  MLFLOW_DISABLE_TELEMETRY: "true"
  PREFECT_SERVER_ANALYTICS_ENABLED: "false"

x-health: &health
  interval: 10s
  start_period: 2m

services:
  prefect:
    <<: *homebody
    entrypoint: [prefect, server, start, --host, 0.0.0.0, --port, "4200"]
    environment:
      <<: *private
      PREFECT_HOME: /home/homebody/records
      PREFECT_SERVER_UI_API_URL: http://127.0.0.1:4200/api
    volumes: ["prefect:/home/homebody/records"]
    ports: ["127.0.0.1:4200:4200"]
    healthcheck:
      <<: *health
      test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:4200/api/health')"]

  mlflow:
    <<: *homebody
    entrypoint: [mlflow, server, --host, 0.0.0.0, --port, "5050", --workers, "2"]
    environment:
      <<: *private
      MLFLOW_ARTIFACTS_DESTINATION: /home/homebody/records/artifacts
      MLFLOW_BACKEND_STORE_URI: sqlite:////home/homebody/records/mlflow.db
      MLFLOW_SERVER_ALLOWED_HOSTS: mlflow:5050,127.0.0.1:5050,localhost:5050
      MLFLOW_SERVER_ENABLE_JOB_EXECUTION: "false"
    volumes: ["mlflow:/home/homebody/records"]
    ports: ["127.0.0.1:5050:5050"]
    healthcheck:
      <<: *health
      test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:5050/health')"]

  # Each reviewer needs a personal link: docker compose exec review homebody review invite NAME
  review:
    <<: *homebody
    command: [review, serve, --host, 0.0.0.0, --port, "8765", --url, "http://127.0.0.1:8765"]
    volumes: ["workspace:/home/homebody/workspace"]
    ports: ["127.0.0.1:8765:8765"]
    depends_on: [worker] # which fills the volume first

  # It registers the deployments and runs them.
  worker:
    <<: *homebody
    command: [serve, --no-review]
    environment:
      PREFECT_API_URL: http://prefect:4200/api
      PREFECT_UI_URL: http://127.0.0.1:4200
      MLFLOW_TRACKING_URI: http://mlflow:5050
      HOMEBODY_MLFLOW_PAGE: http://127.0.0.1:5050
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
    volumes: ["workspace:/home/homebody/workspace", "cache:/home/homebody/.cache"]
    depends_on:
      prefect: {condition: service_healthy}
      mlflow: {condition: service_healthy}

volumes:
  cache:
  mlflow:
  prefect:
  workspace:
