"""The paper's study: interviews, ablations and believability, and experiments over seeds and variants."""
