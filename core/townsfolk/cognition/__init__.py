"""The paper's mechanism, each part beside its question and prompt."""
