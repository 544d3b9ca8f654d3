def find_rooms(seats: int) -> dict:
    """Lists free rooms.

    Args:
        seats: How many people come.
    """
    return {"rooms": ["Oak"]}


def book_room(room: str) -> dict:
    """Books a room.

    Args:
        room: The room's name.
    """
    if room != "Oak":
        raise ValueError("no such room")
    return {"booked": room}


def evict(room: str) -> str:
    """Clears a room.

    Args:
        room: The room's name.
    """
    return "really evicted"
