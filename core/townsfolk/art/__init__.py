"""Pictures of a town and its people, drawn in code. The studio and a shared page both show them."""
