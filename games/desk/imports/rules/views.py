"""Choosing the variant whose rules are imported, and downloading its template."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.generic import View

from games.desk.imports.rules.template import template_rows
from games.models import Variant
from sources.bibliography.spreadsheet import write_csv
from sources.desk.editing.generic import CuratorRequiredMixin
from sources.desk.editing.kinds import not_withdrawn
from sources.records.record import Status


class VariantChoiceForm(forms.Form):
    variant = forms.ModelChoiceField(
        Variant.objects.exclude(status=Status.WITHDRAWN)
        .only("key", "slug", "name")
        .order_by("name"),
        to_field_name="slug",
    )


class VariantChoiceView(CuratorRequiredMixin, View):
    def get(self, request: HttpRequest) -> HttpResponse:
        form = VariantChoiceForm(request.GET or None)
        if form.is_valid():
            return redirect("desk-import-rules", form.cleaned_data["variant"].key)
        status = 400 if form.errors else 200
        return render(request, "desk/import/rules_variant.html", {"form": form}, status=status)


class RulesTemplateView(CuratorRequiredMixin, View):
    def get(self, request: HttpRequest, key: str) -> HttpResponse:
        variant = get_object_or_404(not_withdrawn(Variant), key=key)
        return HttpResponse(
            write_csv(template_rows(variant)),
            "text/csv; charset=utf-8",
            headers={"Content-Disposition": f'attachment; filename="{variant.slug}-rules.csv"'},
        )
