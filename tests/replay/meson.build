suites += {'replay': ['trace']}
