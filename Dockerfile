# docker build -t homebody . && docker run --rm homebody
# docker build --target habitat -t homebody-habitat . && docker run --rm --gpus all homebody-habitat
# Neither image has been built: see docs/install.md.
ARG BASE=python:3.12-slim-bookworm

FROM ${BASE} AS base
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PATH=/home/homebody/venv/bin:$PATH
# DVC needs git. Sweet Home 3D's homes come from its Debian package, of which only the jar is kept.
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates git \
 && apt-get download sweethome3d \
 && dpkg-deb --fsys-tarfile sweethome3d_*.deb > sweethome3d.tar \
 && tar -xf sweethome3d.tar -C / ./usr/share/sweethome3d/sweethome3d.jar \
 && rm -rf sweethome3d_*.deb sweethome3d.tar /var/lib/apt/lists/* \
 && useradd --create-home --uid 1000 homebody
USER homebody
WORKDIR /home/homebody/source
COPY --chown=homebody . .
RUN python -m venv /home/homebody/venv && pip install --constraint constraints.txt '.[ray]'

# Builds habitat-sim without a display or Bullet. Running it needs a GPU, and runs the simulators' contract on both.
FROM base AS habitat
ARG HABITAT_SOURCE=https://github.com/facebookresearch/habitat-sim.git
ENV NVIDIA_DRIVER_CAPABILITIES=compute,graphics,utility
USER root
RUN apt-get update \
 && apt-get install -y --no-install-recommends \
      build-essential cmake libegl1-mesa-dev libgl1-mesa-dev libglm-dev libjpeg-dev libomp-dev ninja-build pkg-config xorg-dev \
 && rm -rf /var/lib/apt/lists/*
USER homebody
# It asks for Pillow 10.4 and Homebody for 11 or later, so its other requirements are named here.
RUN git clone --branch v0.3.4 --depth 1 --recurse-submodules "${HABITAT_SOURCE}" /tmp/habitat-sim \
 && pip install --constraint constraints.txt '.[dev]' 'numpy<2.4' attrs gitpython imageio numpy-quaternion tqdm \
      'scikit-build-core>=0.10' 'pybind11>=2.10' \
 && HABITAT_BUILD_GUI_VIEWERS=OFF HABITAT_WITH_BULLET=OFF pip install --no-build-isolation --no-deps /tmp/habitat-sim \
 && rm -rf /tmp/habitat-sim \
 && python -c "from homebody.simulator.backends import load_simulator; load_simulator('habitat')"
CMD ["pytest", "tests/simulator"]

FROM base AS homebody
# The two empty folders are for compose.yaml's volumes, which take their owner from the image.
RUN homebody init /home/homebody/workspace && mkdir -p /home/homebody/.cache /home/homebody/records
WORKDIR /home/homebody/workspace
ENTRYPOINT ["homebody"]
CMD ["run"]
