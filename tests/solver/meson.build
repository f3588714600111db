suites += {'solver': ['grid/costs', 'grid/flood', 'network/cut', 'network/supply', 'network/twins', 'regions', 'search', 'spaces']}
