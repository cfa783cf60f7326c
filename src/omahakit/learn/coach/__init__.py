"""The coach, which knows nothing but what a seat may see. It loads NumPy."""
