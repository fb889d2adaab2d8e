"""What `fluxx simulate` and `fluxx compare` share."""
