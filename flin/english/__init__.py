"""The English word lists, each once. Another language would be another folder like this one."""
