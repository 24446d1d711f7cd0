from sources.desk.base import DeskView


class Home(DeskView):
    template_name = "desk/home.html"
