"""What the running server does when the host gives a command. `host_tools` gives them."""

from collections.abc import Sequence

from pokemini.server.club import Club
from pokemini.server.store.orders import Kind, Order
from pokemini.server.visit import Visit


def obey(order: Order, club: Club, visits: Sequence[Visit]) -> str:
    """Returns the names of the people whom it concerned, one a line."""
    people = list(club.members.here.values())
    if order.kind is Kind.KICK:  # the subject is an account's person, one key's fingerprint, or a guest's name
        guest = club.members.guest_named(order.subject)
        sent_off = [v for v in visits if order.subject in (v.person.key, v.fingerprint) or v.person is guest]
        for visit in sent_off:
            visit.session.dismiss(order.words)
        people = [person for person in people if any(visit.person is person for visit in sent_off)]
    elif order.kind is Kind.ANNOUNCE:
        club.members.say(None, order.words)
        for person in people:
            person.tell(f"The host says: {order.words}")
    elif order.kind is Kind.VOID:
        club.void(int(order.subject), order.words)
        people = []
    return "\n".join(person.name for person in people)
