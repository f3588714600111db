suites += {'solver': ['grid/flood', 'network/cut', 'network/supply', 'regions', 'search', 'spaces']}
