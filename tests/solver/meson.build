suites += {'solver': ['grid/costs', 'grid/flood', 'grid/repair', 'network/cut', 'network/supply', 'network/twins', 'regions', 'search', 'spaces']}
