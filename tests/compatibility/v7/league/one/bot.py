from bots import Bot


class Entry(Bot):
    def act(self, view):
        return view.check_or_call()
