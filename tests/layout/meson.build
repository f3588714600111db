suites += {'layout': ['graphviz', 'layout']}
