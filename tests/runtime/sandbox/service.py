class Service:
    """For sandbox tests. It has a module of its own, so that a fork server can import it quickly."""

    def run(self, function, *arguments):
        return function(*arguments)
