plane-skylark = Alouette
plane-skylark-about = Polyvalente. Son Break porte le plus loin.
weapon-skylark = Rafale
weapon-skylark-about = Un large éventail de plumes. Le focus en fait un tourbillon.

plane-skylark-b = Alouette B
plane-skylark-b-about = Polyvalente. Son Break porte le plus loin.
weapon-skylark-b = Flamme bleue
weapon-skylark-b-about = Feu et bombes, redoutables de près. Le focus allume une courte lame.

plane-kestrel = Faucon
plane-kestrel-about = Le plus rapide. Son Break tire un gros rayon.
weapon-kestrel = Lances
weapon-kestrel-about = De fines lances qui percent toute une file. Le focus tire un rayon.

plane-kestrel-b = Faucon B
plane-kestrel-b-about = Le plus rapide. Son Break tire un gros rayon.
weapon-kestrel-b = Escadrille
weapon-kestrel-b-about = Des ailiers te suivent et balaient le ciel. En focus, ils visent seuls.

plane-petrel = Pétrel
plane-petrel-about = Lent. Son Break protège le plus longtemps.
weapon-petrel = Essaim
weapon-petrel-about = Des missiles à tête chercheuse. Le focus crache la grêle droit devant.

plane-petrel-b = Pétrel B
plane-petrel-b-about = Lent. Son Break protège le plus longtemps.
weapon-petrel-b = Houle
weapon-petrel-b-about = De larges vagues, jusque sur les flancs. En focus, de lourdes torpilles.
