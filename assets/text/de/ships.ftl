plane-skylark = Skylark
plane-skylark-about = Allrounder. Sein Break reicht am weitesten.
weapon-skylark = Orkan
weapon-skylark-about = Ein breiter Fächer aus Federn. Im Fokus ein Wirbelwind.

plane-skylark-b = Skylark B
plane-skylark-b-about = Allrounder. Sein Break reicht am weitesten.
weapon-skylark-b = Blaue Flamme
weapon-skylark-b-about = Feuer und Bomben, aus der Nähe am stärksten. Im Fokus eine kurze Klinge.

plane-kestrel = Kestrel
plane-kestrel-about = Am schnellsten. Break mit mächtigem Strahl.
weapon-kestrel = Lanzen
weapon-kestrel-about = Schmale Lanzen durchbohren ganze Reihen. Im Fokus ein Railgun-Strahl.

plane-kestrel-b = Kestrel B
plane-kestrel-b-about = Am schnellsten. Break mit mächtigem Strahl.
weapon-kestrel-b = Staffel
weapon-kestrel-b-about = Begleiter folgen dir und fegen den Himmel. Im Fokus zielen sie selbst.

plane-petrel = Petrel
plane-petrel-about = Langsam, doch sein Break schützt am längsten.
weapon-petrel = Schwarm
weapon-petrel-about = Raketen, die ihr Ziel selbst finden. Im Fokus ein Hagelschlag nach vorn.

plane-petrel-b = Petrel B
plane-petrel-b-about = Langsam, doch sein Break schützt am längsten.
weapon-petrel-b = Dünung
weapon-petrel-b-about = Breite Wellen, die auch die Flanken treffen. Im Fokus schwere Torpedos.
