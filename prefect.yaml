# What `homebody serve` registers with Prefect. Add schedules in Prefect's UI, or here, as in
#   schedules: [{cron: "0 2 * * *", timezone: UTC}]
# Workspaces that share a server each need their own names for the pool and the deployments.
name: homebody

pull:
  - prefect.deployments.steps.set_working_directory:
      directory: "{{ $HOMEBODY_WORKSPACE }}"

deployments:
  - name: everything
    description: Every stage that is out of date, the report, and a parent run in MLflow.
    entrypoint: flows/pipeline.py:pipeline
    work_pool: {name: homebody}

  - name: dataset
    description: From the seeds and the homes to the published dataset.
    entrypoint: flows/pipeline.py:pipeline
    work_pool: {name: homebody}
    parameters: {stages: [publish]}

  - name: training
    description: The planner, the motion model and the evaluators, and what the dataset teaches other tasks.
    entrypoint: flows/pipeline.py:pipeline
    work_pool: {name: homebody}
    parameters: {stages: [train_planner, train_motion, downstream]}

  - name: benchmark
    description: Scores ACTOR and the baselines.
    entrypoint: flows/pipeline.py:pipeline
    work_pool: {name: homebody}
    parameters: {stages: [benchmark]}

  - name: awareness
    description: Builds the awareness test, tunes and scores the vision models, and has them navigate.
    entrypoint: flows/pipeline.py:pipeline
    work_pool: {name: homebody}
    parameters: {stages: [awareness_eval, navigation]}
