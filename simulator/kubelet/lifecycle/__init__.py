"""The life of a pod, in a scenario whose containers run. `workers.PodWorkers` is the way in."""
