# The pipeline's settings, at the sizes of the `starter` profile. Change them here, or for one run with
# `homebody run --set KEY=VALUE`. Only the stages that a change affects run again.
profile: starter
seed: 0
workers: 2 # processes, of up to 2.5 GiB each; results do not depend on their number
ray: null # HOST:PORT of a Ray cluster's head, whose cores then take the batches; docs/cluster.md
simulator: builtin # or habitat, where habitat-sim is installed; it draws the awareness questions and the report's observations

seeds:
  public_data: null # a folder that holds activities/activityprograms/programs.jsonl; null is the project's own seeds
  limit: null # use only this many of those, picked at random
  own: [] # files or folders of your plans, which join them; with a limit of 0 they are all there is

homes:
  generated: 7
  sweethome: true # Sweet Home 3D's nine; if they cannot be had, the run says so and goes on
  own: [] # .sh3d files, meshes and scans, or patterns with *; a change to one, or to a namesake beside it, is noticed

motions:
  public_data: null # a folder that holds mocap/, whose capture is imported
  own: [] # capture files, or folders of them
  synthetic_actors: 5 # people whose takes the skills make; the blender learns from them if there is too little capture
  synthetic_s: 30 # of motion for each

split:
  validation: 0.1 # shares of the goals and of the homes
  test: 0.25
  embedder: sentence-transformers/all-MiniLM-L6-v2
  same_meaning: 0.75 # goals whose embeddings have this cosine are one family
  demonstrations: 200 # training goals that stand for the paper's demonstration set; at most a fifth of the seeds

generate:
  model: HuggingFaceTB/SmolLM2-135M-Instruct # a Hugging Face name, a folder, or openai:NAME at OPENAI_BASE_URL
  calls: # docs/models.md lists the other settings
    temperature: 0 # null leaves it to the server
    concurrency: 4 # requests in flight, from each worker
    budget_tokens: null # for one run of the stage, over all workers; what the cache answers is free
    budget_usd: null # needs the prices
    input_usd_per_million: 0
    output_usd_per_million: 0
  rounds: 2
  attempts: 16 # in each round; an attempt gives at most one tree
  options: 8 # how many activities a local model chooses among, at each place in a tree
  max_steps: 20 # written steps in a tree
  scorer: FacebookAI/roberta-base
  max_similarity: 0.5 # a tree is a repeat if its rescaled BERTScore with one in the pool reaches this

blender: # the in-betweening Transformer, at the size of a smoke test
  width: 64 # a multiple of 32
  layers: 2
  training:
    steps: 400
    batch: 24
    learning_rate: 0.003 # at its peak
    weight_decay: 0.1
    validate_every: 50 # steps; a checkpoint is written each time
    patience: 6 # stop after so many validations with no gain
    device: auto # cpu, cuda or cuda:N; auto takes a GPU if there is one

align:
  train: 24 # samples in each part
  validation: 4
  test: 16
  dynamic: 8 # more samples in the test part, under events, commands and personas
  per_goal: 2 # motions of one plan, each by another person, in different homes while there are any
  max_steps: null # leave out a plan where it takes more steps than this, implied ones included
  capture: true # try captured takes before skills, if there are any
  motion_model: null # a copy of an earlier run's data/motion_model/model, which is then tried in place of capture

verify:
  by: machine # or people, whose majority then decides alone; docs/review.md
  votes: 3 # people for each sample
  foot_skating: 0.05 # the most that the machine checks accept, as shares of a sample's frames
  penetration: 0.05
  floating: 0.05
  joint_move_m: 0.2 # from one frame to the next

publish:
  main_cases: 6
  dynamic_cases: 6
  wording_cases: 8
  examples: train # what agents are shown in examples.jsonl: the training part, or only its demonstrations

planner: # a LoRA on the language model, at the size of a smoke test; docs/planner.md
  enabled: true
  model: HuggingFaceTB/SmolLM2-135M-Instruct # the base: a Hugging Face name or a folder
  train: # the questions that are made from this part
    plans: 30 # at the most; goals take turns
    choices: 4 # of a next step, from each plan
    examples: 1 # shown in each prompt; the agent shows 4, and fewer are faster
    generator_share: 0.05 # of the plans, which are also asked about in the generator's prompt
    bare_share: 0.9 # of the plans, whose prompts leave out the examples and the surroundings, and so cost far less
  validation: {plans: 4, choices: 2, examples: 1, generator_share: 0}
  test: {plans: 3, choices: 1, examples: 1, generator_share: 0}
  lora:
    rank: 16
    layers: 4 # only the last so many blocks are tuned; null is all
  training: # as for the blender; a batch counts plans
    steps: 24
    batch: 1
    learning_rate: 0.0007
    weight_decay: 0
    validate_every: 24
    patience: 3
    device: auto

diffusion: # the motion model, at the size of a smoke test; docs/diffusion.md
  enabled: true
  embedder: sentence-transformers/all-MiniLM-L6-v2
  width: 48
  blocks: 1 # at each of the UNet's four scales
  points: # the Point Transformer, which is trained first and then frozen; a batch counts patches of a home
    width: 16
    training: {steps: 40, batch: 2, learning_rate: 0.01, weight_decay: 0.01, validate_every: 20, patience: 4, device: auto}
  training: # pretraining, as for the blender
    steps: 100
    batch: 12
    learning_rate: 0.004
    weight_decay: 0.01
    validate_every: 50
    patience: 6
    device: auto
  tuning_steps: 50 # with the scene branch, at half the learning rate
  control: false # also fine-tune without the branch, to measure what it adds
  sampling_steps: 4
  samples: 8 # use only this many of each part's; null is all
  cases: 8 # held-out steps to measure on
  videos: 1

evaluators:
  classifier: # the recurrent action classifier that gives FID and recognition accuracy; docs/metrics.md
    width: 64
    training: # as for the blender
      steps: 300
      batch: 32
      learning_rate: 0.005
      weight_decay: 0.1
      validate_every: 50
      patience: 4
      device: auto
  encoder: # the text-motion encoder that gives FID and R-precision to `downstream`; docs/downstream.md
    humanml3d: null # a HumanML3D folder, for text to motion too; null is the capture, or else the synthetic takes
    embedder: sentence-transformers/all-MiniLM-L6-v2
    width: 64
    features: 32 # of the space that texts and motions share
    training: # as for the blender
      steps: 50
      batch: 32
      learning_rate: 0.003
      weight_decay: 0.1
      validate_every: 25
      patience: 6
      device: auto

downstream: # two other tasks, with and without pretraining on the dataset, as a smoke test; docs/downstream.md
  enabled: true
  seeds: 1 # runs of each model
  text: # text to motion
    network: {width: 64, layers: 1} # the width is a multiple of 32
    pretraining: # as for the blender
      {steps: 40, batch: 16, learning_rate: 0.003, weight_decay: 0.05, validate_every: 40, patience: 5, device: auto}
    tuning: # the same with and without pretraining; the test runs on this device too
      {steps: 40, batch: 16, learning_rate: 0.003, weight_decay: 0.05, validate_every: 40, patience: 5, device: auto}
    sampling:
      steps: 5
      guidance: 1 # classifier-free; 1 is none
      draws: 3 # motions made for each one of the test
  scene: # motion between two bodies in a scene
    prox: null # a folder that holds PROXD/, cam2world/ and scenes/; null is the dataset's held-out homes
    unpickle: false # PROX's fits are pickles, and are read only if this is true
    network: {width: 64, layers: 1}
    pretraining:
      {steps: 60, batch: 24, learning_rate: 0.003, weight_decay: 0.05, validate_every: 60, patience: 5, device: auto}
    tuning:
      {steps: 60, batch: 24, learning_rate: 0.003, weight_decay: 0.05, validate_every: 60, patience: 5, device: auto}

agent: # the benchmark's ACTOR and its baselines; docs/agent.md lists the other settings
  model: HuggingFaceTB/SmolLM2-135M-Instruct
  calls: # as for generate
    temperature: 0
    concurrency: 4
    budget_tokens: null
    budget_usd: null
    input_usd_per_million: 0
    output_usd_per_million: 0
  embedder: sentence-transformers/all-MiniLM-L6-v2
  search: mcts

benchmark:
  # The first is compared with the others. Also llmap, hugginggpt, one_pass, one_pass_restart, reference, empty,
  # and actor_tuned, which is ACTOR with this run's tuned planner.
  agents: [actor, retrieval, random]
  own: [] # your agents, each as FILE.py:callable; a change to that file is noticed, but not to those that it imports
  suites: [main, dynamic] # also wordings
  cases: null # only each suite's first so many
  ablations: [] # components and search, on the dynamic suite; docs/benchmark.md
  models: [] # further models for ACTOR, on the dynamic suite
  motion: true # false leaves it to the state engine, and leaves out the figures of motion
  time_limit_s: 600 # for an agent's own work on one case

awareness: # does a model know how far along an instruction it is? At the size of a smoke test; docs/awareness.md
  enabled: true
  build:
    homes: {train: 2, validation: 1, test: 1} # of each part's; if none of them has room for a route, the next is taken
    routes: 2 # in each home
    languages: [en, hi, te]
    episodes: {train: 0, validation: 0, test: 1} # of the dataset's, to ask which step was just finished
    pixels: 224 # the side of a view
    resolutions: {pixels: [], homes: 1} # the ablation: new routes in so many test homes, at each of these sides
    rxr: # people's instructions, which are then asked about in place of the generated ones
      folder: null
      scenes: ../gated/mp3d # your copy of Matterport3D
      instructions: {train: 22267, validation: 2553, test: 4460} # at most; these are the paper's
  matcher:
    encoder: google/siglip2-base-patch16-224
    pixels: 64 # the side at which it sees a view
    training: {steps: 40, batch: 32, learning_rate: 0.001, weight_decay: 0.1, validate_every: 5, patience: 8, device: auto}
  generative: # a local vision-language model, which is tested and navigates before and after LoRA
    model: null # such as HuggingFaceTB/SmolVLM-256M-Instruct, which takes seconds for each picture on a CPU
    kinds: [video] # also panorama and step
    languages: [en]
    questions: {train: 400, validation: 6, test: 48} # at most, drawn at random
    lora: {rank: 16, layers: 10} # as for the planner
    training: {steps: 60, batch: 1, learning_rate: 0.0005, weight_decay: 0, validate_every: 30, patience: 3, device: auto}
  test:
    runs: 3
    models: [] # further ones, such as openai:gpt-4o. The resolution ablation is of the first, or else of the matcher.
    calls: {temperature: 0, budget_tokens: null} # as for generate
  navigation: # docs/navigation.md
    episodes: null # use only this many, picked at random
    max_steps: 500
    models: [] # further vision models
    calls: {temperature: 0, budget_tokens: null}

studies: # how many people the queues ask; the pipeline does not wait for them
  raters: 5 # for each of the benchmark's episodes
  writers: 1 # for each of its goals
  answerers: 3 # for each awareness question
  questions: 2 # of each kind, from the test part
  language: en # of those questions

report:
  storyboards: 4
  longest_s: 30 # the samples shown, one of which is filmed, are no longer than this if there is a choice
  smoke_test: true # the page says that the models are trained at smoke-test sizes

# A profile's values replace those above.
profiles:
  starter: {}
  open:
    seeds: {public_data: ../shared/data}
    homes: {generated: 150}
    generate: {rounds: 3, attempts: 80}
    motions: {public_data: ../shared/data, synthetic_actors: 0}
    blender: {width: 128, layers: 3, training: {steps: 3000, batch: 32, learning_rate: 0.002, validate_every: 250}}
    align: {train: 720, validation: 100, test: 280, dynamic: 120}
    publish: {main_cases: 100, dynamic_cases: 100}
    planner:
      train: {plans: 600, choices: 8, generator_share: 0.03, bare_share: 0.93}
      validation: {plans: 6, choices: 4, examples: 4}
      test: {plans: 50, choices: 3, examples: 4, generator_share: 0.15}
      lora: {layers: 15}
      training: {steps: 600, batch: 1, learning_rate: 0.0003, validate_every: 300}
    diffusion:
      width: 128
      points: {width: 32, training: {steps: 600, batch: 4, learning_rate: 0.008, validate_every: 100}}
      training: {steps: 2000, batch: 32, learning_rate: 0.003, validate_every: 250}
      tuning_steps: 2000
      control: true
      sampling_steps: 8
      samples: null
      cases: 500
      videos: 4
    evaluators: {encoder: {training: {steps: 300}}}
    downstream:
      seeds: 3
      text:
        network: {width: 128, layers: 2}
        pretraining: {steps: 1000, batch: 24, validate_every: 250}
        tuning: {steps: 1000, batch: 24, validate_every: 200}
        sampling: {steps: 10}
      scene:
        network: {width: 192, layers: 2}
        pretraining: {steps: 1200, batch: 48, validate_every: 200}
        tuning: {steps: 600, batch: 48, validate_every: 100}
    awareness:
      build:
        homes: {train: 40, validation: 4, test: 18}
        routes: 4
        episodes: {train: 12, validation: 2, test: 8}
        resolutions: {pixels: [224, 480, 1024], homes: 2}
      matcher: {pixels: 112, training: {steps: 600, batch: 64, validate_every: 25}}
      generative: {model: HuggingFaceTB/SmolVLM-256M-Instruct}
      navigation: {episodes: 8, max_steps: 150}
    studies: {questions: 20}
    report: {smoke_test: false}
  paper: # the paper's sizes, on gated data that you put under ../gated; it has not been run
    workers: 32
    seeds: {public_data: ../shared/data}
    homes:
      generated: 0
      sweethome: false
      own: [../gated/hm3d/*/*.semantic.glb, ../gated/scannet/*/*_vh_clean_2.ply]
    motions: {own: [../gated/amass, ../gated/grab], synthetic_actors: 0}
    generate: {model: "openai:gpt-4o", rounds: 10, attempts: 300}
    blender: {width: 512, layers: 6, training: {steps: 100000, batch: 64, learning_rate: 0.0003, validate_every: 1000}}
    align: {train: 6500, validation: 1000, test: 2500, dynamic: 300, per_goal: 4}
    publish: {main_cases: 300, dynamic_cases: 300, wording_cases: 100, examples: demonstrations}
    planner:
      model: HuggingFaceTB/SmolLM2-1.7B-Instruct
      train: {plans: 10000, choices: 16, examples: 4, generator_share: 0.25, bare_share: 0}
      validation: {plans: 100, choices: 8, examples: 4, generator_share: 0.25}
      test: {plans: 300, choices: 4, examples: 4, generator_share: 0.25}
      lora: {layers: null}
      training: {steps: 1000, batch: 4, learning_rate: 0.0002, validate_every: 50}
    diffusion:
      width: 512
      blocks: 2
      points: {width: 128, training: {steps: 50000, batch: 32, learning_rate: 0.001, validate_every: 1000}}
      training: {steps: 500000, batch: 64, learning_rate: 0.0001, validate_every: 5000}
      tuning_steps: 100000
      control: true
      sampling_steps: 50
      samples: null
      cases: 2000
      videos: 16
    evaluators:
      classifier: {width: 256, training: {steps: 20000, learning_rate: 0.001, validate_every: 500}}
      encoder:
        humanml3d: ../gated/humanml3d
        width: 1024
        features: 512
        training: {steps: 50000, batch: 128, learning_rate: 0.0002, validate_every: 1000}
    downstream:
      seeds: 3
      text:
        network: {width: 512, layers: 8}
        pretraining: {steps: 200000, batch: 64, learning_rate: 0.0001, validate_every: 10000}
        tuning: {steps: 500000, batch: 64, learning_rate: 0.0001, validate_every: 10000}
        sampling: {steps: 50, guidance: 2.5, draws: 1}
      scene:
        prox: ../gated/prox # set unpickle too
        network: {width: 1024, layers: 4}
        pretraining: {steps: 100000, batch: 64, learning_rate: 0.0003, validate_every: 2000}
        tuning: {steps: 20000, batch: 64, learning_rate: 0.0003, validate_every: 500}
    agent: {model: "openai:gpt-4o"}
    benchmark: {agents: [actor, hugginggpt, llmap, retrieval, random], ablations: [components, search]}
    awareness:
      build:
        homes: {train: 500, validation: 50, test: 100}
        routes: 10
        episodes: {train: 2000, validation: 100, test: 500}
        resolutions: {pixels: [224, 480, 1024], homes: 20}
        rxr: {folder: ../gated/rxr}
      matcher: {pixels: 224, training: {steps: 20000, batch: 256, validate_every: 500}}
      generative:
        model: HuggingFaceTB/SmolVLM-Instruct
        languages: [en, hi, te]
        questions: {train: 100000, validation: 200, test: 2000}
        lora: {layers: null}
        training: {steps: 10000, batch: 8, learning_rate: 0.0001, validate_every: 500}
      test: {models: ["openai:gpt-4o"]}
      navigation: {episodes: 100}
    studies: {questions: 200}
    report: {smoke_test: false}
