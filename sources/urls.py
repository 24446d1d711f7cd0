from sources import views
from sources.records.views import pages

urlpatterns = [
    *pages(views.SourceList, views.SourcePage),
    *pages(views.PassageList, views.PassagePage),
    *pages(views.PersonList, views.PersonPage),
    *pages(views.InformantList, views.InformantPage),
    *pages(views.RegionList, views.RegionPage),
    *pages(views.LanguageList, views.LanguagePage),
]
