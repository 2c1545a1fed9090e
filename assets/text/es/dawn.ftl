stage-dawn = Alba en el mar de nubes
boss-albatross = Se acerca el Albatros
dawn-shelter = Bajo el paraguas
dawn-rainbow = Arcoíris derretido
