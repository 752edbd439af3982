"""Saving a file for the player, and saying where it went."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

from game.client.exports import open_folder_of, save_picture
from game.ui.dialogs.dialog import Question
from game.ui.engine.language import _
from game.ui.shell import Shell


def save_and_tell(shell: Shell, save: Callable[[], Path], offer_folder: bool = False) -> None:
    try:
        file = save()
    except OSError as error:
        shell.toast.show(_("It could not be saved: {cause}", cause=error.strerror), 5)
        return
    text = _("Saved as {file}", file=file)
    if offer_folder:
        look = partial(_open_folder, shell, file)
        Question(shell, _("Saved"), text, _("Open the folder"), look, _("OK"), mood="happy").show()
    else:
        shell.toast.show(text, 5)


def _open_folder(shell: Shell, file: Path) -> None:
    try:
        open_folder_of(file)
    except OSError:
        shell.toast.show(_("The folder could not be opened. The file is {file}", file=file), 9)


def save_as_picture(shell: Shell, picture: Surface) -> None:
    pygame.image.save(picture, file := io.BytesIO(), "png")
    save_and_tell(shell, partial(save_picture, file.getvalue()), offer_folder=True)
