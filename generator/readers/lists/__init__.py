"""Lists of creatures in CSV, TSV, XLSX, ODS or YAML."""
