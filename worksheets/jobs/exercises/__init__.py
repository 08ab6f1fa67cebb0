"""These modules turn a request into exercise sheets and their key."""
