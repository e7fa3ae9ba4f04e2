"""The memory stream, its retrieval, embedders and the Chroma store."""
