"""DUC's and TAC's releases."""
