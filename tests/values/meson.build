suites += {'values': ['writers']}
