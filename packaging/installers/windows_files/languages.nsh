; Setup speaks the language of Windows, or else the first of these. The translations are model-written.
!insertmacro MUI_LANGUAGE English
LangString WELCOME ${LANG_ENGLISH} "This installs Letterfield ${VERSION} for you alone, and needs no administrator rights.$\r$\n$\r$\nIf you have an earlier version, it is replaced. Your saved games and settings are kept."
LangString REMOVAL ${LANG_ENGLISH} "Letterfield will be removed. Your saved games and settings are kept."
LangString STILL_OPEN ${LANG_ENGLISH} "Letterfield is open. Close it, then choose Retry."
LangString TOO_OLD ${LANG_ENGLISH} "Letterfield needs 64-bit Windows 10 or later."
LangString GAME_FILE ${LANG_ENGLISH} "Letterfield game"

!insertmacro MUI_LANGUAGE Spanish
LangString WELCOME ${LANG_SPANISH} "Letterfield ${VERSION} se instalará solo para ti, sin permisos de administrador.$\r$\n$\r$\nSi tienes una versión anterior, se reemplazará. Tus partidas y tus ajustes se conservan."
LangString REMOVAL ${LANG_SPANISH} "Se va a quitar Letterfield. Tus partidas y tus ajustes se conservan."
LangString STILL_OPEN ${LANG_SPANISH} "Letterfield está abierto. Ciérralo y elige Reintentar."
LangString TOO_OLD ${LANG_SPANISH} "Letterfield necesita Windows 10 o posterior, de 64 bits."
LangString GAME_FILE ${LANG_SPANISH} "Partida de Letterfield"

!insertmacro MUI_LANGUAGE French
LangString WELCOME ${LANG_FRENCH} "Letterfield ${VERSION} sera installé pour vous uniquement, sans droits d’administrateur.$\r$\n$\r$\nToute version antérieure sera remplacée. Vos parties et vos réglages sont conservés."
LangString REMOVAL ${LANG_FRENCH} "Letterfield va être supprimé. Vos parties et vos réglages sont conservés."
LangString STILL_OPEN ${LANG_FRENCH} "Letterfield est ouvert. Fermez-le, puis réessayez."
LangString TOO_OLD ${LANG_FRENCH} "Letterfield nécessite Windows 10 ou plus récent, en 64 bits."
LangString GAME_FILE ${LANG_FRENCH} "Partie de Letterfield"
