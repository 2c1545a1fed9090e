stage-dawn = Morgen überm Wolkenmeer
boss-albatross = Der Albatros naht
dawn-shelter = Unterm Schirm
dawn-rainbow = Regenbogenguss
