"""Circulars, mail that did not arrive, and the address of a member who never opens the site."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext

from kiin.presentation.wording.terms import listed
from kiin.rulings import refusal
from kiin.services import members, officers
from kiin.services.mail import addresses, circulars, deliveries, mailbox
from kiin.storage.models import Role
from kiin.web.league.views.common import is_secretary
from kiin.web.mail.forms import AddressForm, CircularForm
from kiin.web.mail.views import sending
from kiin.web.tags import language
from kiin.web.views.common import page_of, posted, refusals_on, viewer

_MOST_NAMED = 30


@login_required
def circular_list(request: HttpRequest) -> HttpResponse:
    member, form = viewer(request), CircularForm(posted(request))
    if form.is_bound:
        officers.require(member, Role.SECRETARY)
    if form.is_valid():
        with refusals_on(form):
            circulars.send(member, **form.cleaned_data)
            messages.success(request, gettext("The circular is on its way."))
            if unreached := circulars.unreached(form.cleaned_data["to"], _MOST_NAMED + 1):
                names = listed(unreached[:_MOST_NAMED], language()) + ("…" if unreached[_MOST_NAMED:] else "")
                messages.info(
                    request,
                    gettext("These get no mail, and can read it only here: {names}").format(names=names),
                )
            return redirect("mail:circulars")
    context = {
        "form": form,
        "is_secretary": is_secretary(request),
        "page": page_of(request, circulars.seen_by(member), 10),
        **sending(),
    }
    return render(request, "mail/circulars.html", context)


@login_required
def undelivered(request: HttpRequest) -> HttpResponse:
    officer = viewer(request)
    if not officer.roles & deliveries.MINDERS:
        raise refusal("not_allowed")
    if request.method == "POST":
        (deliveries.send_again if "again" in request.POST else deliveries.dismiss)()
        return redirect("mail:undelivered")
    context = {
        "page": page_of(request, deliveries.undelivered(), 30),
        "has_unseen": deliveries.unseen_failures().exists(),
        "mailbox": mailbox.state(),
        "unsent_folder": None if settings.KIIN_MAIL else settings.KIIN_UNSENT_MAIL,
    }
    return render(request, "mail/undelivered.html", context)


@login_required
def set_address(request: HttpRequest, member_id: int) -> HttpResponse:
    officers.require(viewer(request), Role.ADMINISTRATOR)
    member = get_object_or_404(members.active(), id=member_id)
    form = AddressForm(posted(request), initial={"address": member.email})
    form.fields["address"].required = False
    if form.is_valid():
        addresses.set_for(viewer(request), member.name, form.cleaned_data["address"])
        messages.success(request, gettext("Saved."))
        return redirect("office-member", member_id)
    return render(request, "mail/address.html", {"form": form, "member": member})
