"""Keys, requests and streams, under the same workers, scheduler and faults as the trees."""
