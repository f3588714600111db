suites += {'solver': ['cut', 'flood', 'search']}
