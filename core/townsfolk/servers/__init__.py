"""What the clients of chat and embeddings servers share: how one is reached, and how its errors are read."""
