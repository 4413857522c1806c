"""Two Ray nodes on loopback. It prints their address, loses one at a line of input, and ends with the input."""

import sys

from ray._private.node import Node
from ray.cluster_utils import Cluster

if __name__ == "__main__":
    # That server asks cloud providers' metadata addresses where it runs, even with usage statistics off.
    Node.start_api_server = lambda *_, **__: None
    prompt = {"health_check_initial_delay_ms": 0, "health_check_period_ms": 1000}
    cluster = Cluster(True, head_node_args={"num_cpus": 1, "_system_config": prompt})
    try:
        worker = cluster.add_node(num_cpus=1)
        print(cluster.address, flush=True)
        for _ in sys.stdin:
            cluster.remove_node(worker, allow_graceful=False)
    finally:
        cluster.shutdown()
