suites += {'solver': ['grid/flood', 'network/cut', 'regions', 'search', 'spaces']}
