"""N-gram counting, smoothing and back-off, for symbols of any kind."""
