"""The report's sections. Each module turns `Results` into tables and figures."""
