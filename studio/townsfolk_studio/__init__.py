"""The Streamlit studio. It holds no simulation logic: whatever it does, a script can do through `townsfolk`."""
