mission-ceasefire = Soir de fête
mission-ceasefire-about = Ce soir, ni canons ni Break au-dessus de la ville. Traverse le feu d’artifice : chaque cercle montre où une fusée va éclater.
m-ceasefire-start = Canons sous scellés. J’évite les cercles.
m-ceasefire-finale = Voilà le bouquet final !

mission-gold-rush = Ruée vers l’or
mission-gold-rush-about = Cet or est trop lourd pour venir à toi : attrape-le dans sa chute. Un coffre lâche le sien dans un anneau de tirs, sauf si tu l’ouvres de près.
m-gold-rush-start = Il ne viendra pas tout seul. À moi de passer dessous.
m-gold-rush-barge = La barge au trésor ! Quatre coffres, et la cale pleine.

mission-convoy = Le bac du matin
mission-convoy-about = Escorte le bac. Roquettes et mines foncent sur lui : abats-les. Les canonniers te visent, toi : attire leurs tirs loin de lui.
m-convoy-start = Soixante passagers et une chèvre. Restez derrière.
m-convoy-gunners = Ceux-là me visent. Loin du bac, vite !
m-convoy-end = Port en vue. Même la chèvre fait coucou.

mission-thunderclap = Coup de foudre
mission-thunderclap-about = Tes canons sont en panne, mais le Break se recharge en cinq secondes et abat tout ce qu’il touche. Laisse venir la nuée, et foudroie-la d’un coup.
m-thunderclap-start = Pas de canons. Laisse venir, laisse venir… et Break !
m-thunderclap-big = Les gros, c’est deux pleines charges.

mission-lamplight = À la lanterne
mission-lamplight-about = Tu ne vois que ce qu’éclaire ta lampe. Des murs sortent du noir, chacun percé d’une brèche. Chaque mur monte vers la sienne : suis-le.
m-lamplight-start = Le mur monte vers la brèche. Suis-le.
m-lamplight-moths = La lampe attire les phalènes.

mission-tail-gunner = Tir arrière
mission-tail-gunner-about = On te poursuit, et ton seul canon pointe vers l’arrière. Reste au-dessus du fil piégé, et joue tout à l’envers.
m-tail-gunner-start = Tous derrière moi. Parfait : le canon aussi.
m-tail-gunner-wire = Le fil me rattrape !

mission-hornets = Nid de frelons
mission-hornets-about = Ici, rien ne tire, mais tout pique en mourant. Chaque tir dans le ciel est ton œuvre. Un frelon abattu de près ne pique pas.
m-hornets-start = Ils piquent en tombant. Ne t’arrête pas.
m-hornets-nest = C’est un nid. J’ai vraiment envie de tirer dedans ?

mission-slalom = Slalom des gorges
mission-slalom-about = Dévale les gorges avec pour seule arme une courte lame. Crève le ballon de chaque porte sans accrocher les barrières. Ça accélère, deux fois.
m-slalom-start = Chaque porte compte. L’œil sur la suivante.
m-slalom-faster = Plus vite !
m-slalom-flat-out = Pleins gaz !

mission-last-line = On ne passe pas
mission-last-line-about = Le port est juste derrière, et tout ce qui passe tombe dessus. Les roquettes sont rapides, les barils solides : abats ce qui arrivera en premier.
m-last-line-start = Rien ne passera. Rien.
m-last-line-split = Les gros barils cachent des roquettes !

mission-ricochet = Palais des glaces
mission-ricochet-about = Les tirs rebondissent sur les quatre bords et restent jusqu’à ce que tu brises leur prisme. Plus un prisme tient, plus la salle se remplit.
m-ricochet-start = Même le sol les renvoie. Brise le prisme !
m-ricochet-heart = Celui-là, c’est le cœur du palais.

mission-dreadnought = La revanche du bac
mission-dreadnought-about = On a boulonné des canons sur le bac, et tu tiens la barre. Toute sa coque est vulnérable, mais chaque obus peut être abattu. Le focus braque les canons latéraux vers l’avant.
m-dreadnought-start = Trop gros pour esquiver. Alors on tire sur tout.
m-dreadnought-sides = Roquettes par le travers ! Aux canons latéraux !

mission-eye = L’œil du cyclone
mission-eye-about = Il n’y a de calme que dans l’œil. Il erre, il rétrécit, et les canons du dehors savent très bien où tu es. Pas de Break.
m-eye-start = Quel calme, ici. J’irai où il ira.
m-eye-small = Il se resserre. Tout en douceur.

mission-clockwork = Temps suspendu
mission-clockwork-about = Les tirs ne vont qu’à ton allure. Arrête-toi, et ils avancent à peine. Mais les horloges tirent toujours, et n’attendront pas que tu viennes les chercher.
m-clockwork-start = Je m’arrête, ils s’arrêtent. Regarde, puis bouge.
m-clockwork-last = L’horloge mère. Arrête celle-là, et c’est fini.

mission-boss-rush = Quatre à la suite
mission-boss-rush-about = Quatre vieux ennemis et leurs nouveaux tours, à la file, sans réparation. Tu pars de rien, et chaque victoire te donne de la puissance.
m-boss-rush-start = Les quatre ? Un à la fois, je vous prie.
m-boss-rush-moult = La mue
m-boss-rush-talons = Serres
m-boss-rush-swell = Forte houle
m-boss-rush-spout = Souffle
m-boss-rush-wheels = Roues de feu
m-boss-rush-salute = Salve royale
m-boss-rush-spokes = Rais de lumière
m-boss-rush-snow = Ultime neige

mission-glass = Ailes de verre
mission-glass-about = L’examen final : fusées, murs, frelons, miroirs, puis Vesper en personne. Un coup reçu, et c’est fini. Tu pars avec un Break plein, si tu te résous à t’en servir.
m-glass-start = Une éraflure, et c’est zéro. On y va ?
m-glass-duel = Pas une égratignure. Dernière question : moi.
m-glass-end = Vingt sur vingt. Ne prends pas la grosse tête.
m-glass-first = Le grand oral
m-glass-last = La dernière question
