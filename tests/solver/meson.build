suites += {'solver': ['grid/flood', 'network/cut', 'search', 'spaces']}
