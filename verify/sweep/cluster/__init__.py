"""A sweep's tasks on a Dask cluster: the `client` sends each to a worker, whose `relay` hands it to an `outpost`."""
