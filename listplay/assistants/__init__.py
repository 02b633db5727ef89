"""The two doors for language models: `ask --model` calls one, and `listplay mcp` is called by one."""
