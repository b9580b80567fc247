# What `trail --prompts` deals: something to sense, and a question for the GM to answer in play.
# A seed deals by key, so a translation or a reworded entry leaves every deal as it was.

crashes:
  prison_van:
    name: Van on its roof
    detail: Hazard lights tick. Commuters on the bridge hold up their phones.
    question: Who was in the cage that is already open?
  ambulance:
    name: Ambulance in a shop
    detail: Mannequins, glass and a siren winding down to a groan.
    question: Why does the medic carry a gun?
  night_train:
    name: Derailed night train
    detail: Hot brakes and wet grass. Passengers in pyjamas call out names.
    question: Which carriage is on no timetable?
  helicopter:
    name: Helicopter on a pitch
    detail: Fuel soaks the turf under floodlights. The crowd has gone silent.
    question: What did the pilot see just before?
  ferry:
    name: Ferry on the rocks
    detail: The deck tilts. Car alarms howl below as the cold water climbs.
    question: Who unlocked your container?
  cargo_plane:
    name: Cargo plane in a field
    detail: Burning maize. Parcels drift down on a wedding marquee.
    question: Which parcel has your photo on it?
  elevator:
    name: Fallen freight lift
    detail: Dust, hot cable and soft music. An office party peers in.
    question: Which floor has no button?
  coach:
    name: Coach in a snowdrift
    detail: Blacked-out windows, a ticking engine, skiers sliding to a halt.
    question: Why is the driver's seat empty?
  freezer_truck:
    name: Jackknifed meat truck
    detail: Freezing fog rolls out across six lanes of angry horns.
    question: Who is in the pod that did not thaw?
  subway:
    name: Train through a buffer
    detail: Sparks light the tunnel. A track crew runs at you with lamps.
    question: Who pulled the emergency brake?
  limousine:
    name: Limousine in a canal
    detail: Black water at the windows. Diners on the quay are standing up.
    question: Whose phone is ringing in the boot?
  cable_car:
    name: Cable car in the pines
    detail: Resin and swaying steel. A school trip stares up from the path.
    question: What is at the top of the line?

locales:
  laundromat:
    name: All-night laundry
    detail: Hot lint and a dryer thumping. A nurse sleeps sitting up.
    question: Whose clothes are just your size?
  night_market:
    name: Night market
    detail: Chilli smoke under bare bulbs, and shoulders on every side.
    question: Which vendor has your usual ready?
  emergency_room:
    name: Emergency room
    detail: Bleach, vending-machine coffee and forty people waiting.
    question: Who is already admitted under your name?
  truck_stop:
    name: Truck stop
    detail: Diesel and frying onions. Drivers queue for the showers.
    question: Who offers a ride a little too quickly?
  wedding:
    name: Wedding reception
    detail: Sticky dance floor, a cover band, an uncle with a microphone.
    question: Why does the bride go pale?
  subway_platform:
    name: Subway platform
    detail: Warm wind from the tunnel. A busker plays to the rush hour.
    question: Why do you know the next verse?
  motel:
    name: Roadside motel
    detail: The ice machine rattles. A family argues by the drained pool.
    question: Who has paid for your room?
  library:
    name: Public library
    detail: Wet coats on radiators, and story hour in full cry.
    question: What is waiting on the holds shelf?
  car_wash:
    name: Car wash
    detail: Pink foam and roaring blowers. The crew shouts in three languages.
    question: What have they found under a seat?
  stadium:
    name: Stadium concourse
    detail: The concrete shakes with drums. Everyone wears the same red.
    question: Whose face is on the big screen?
  aquarium:
    name: City aquarium
    detail: Blue light ripples over a class of children in paper crowns.
    question: Why do the fish all turn to you?
  pawn_shop:
    name: Pawn shop
    detail: Dusty guitars and a buzzing lock. A widower haggles softly.
    question: What did you leave here last spring?
  food_court:
    name: Food court
    detail: Cinnamon, fryer oil and the scrape of two hundred chairs.
    question: Who at the next table is not eating?
  building_site:
    name: Building site
    detail: Wet cement and a radio. The crane swings over the lunch break.
    question: What did they dig up this morning?
  night_bus:
    name: Night bus
    detail: Fogged windows. Cleaners going in, clubbers going home.
    question: Why does the driver skip a stop?
  care_home:
    name: Care home
    detail: Gravy, talc and a quiz show turned up far too loud.
    question: Who has been expecting you for years?
  fish_market:
    name: Fish market
    detail: Meltwater over your shoes, and an auctioneer in full flow.
    question: What is packed beneath the ice?
  school_play:
    name: School play
    detail: Poster paint and folding chairs. Every parent is filming.
    question: Why does the plot seem so familiar?
  rooftop_party:
    name: Rooftop party
    detail: Warm tar, cheap wine and fairy lights in a rising wind.
    question: Whose drone hovers just off the edge?
  bowling_alley:
    name: Bowling alley
    detail: Shoe spray and thunder. It is the league final tonight.
    question: Why is your picture in the trophy case?
  airport:
    name: Airport arrivals
    detail: Cellophane flowers, squeaking trolleys, a wall of waiting faces.
    question: Who holds a sign meant for you?
  protest:
    name: Protest march
    detail: Whistles and wet cardboard. Police horses steam in a side street.
    question: Who links arms and will not let go?
  data_centre:
    name: Data centre
    detail: Freezing aisles and a roar of fans. The night shift plays cards.
    question: Which rack is labelled with a birthday?
  tattoo_studio:
    name: Tattoo studio
    detail: Green soap and a needle's whine. A first-timer bites a towel.
    question: Who recognises their own work on you?
  farmers_market:
    name: Farmers' market
    detail: Bruised basil, tangled dog leads and free cheese on sticks.
    question: Why will one dog not stop following?
  casino:
    name: Casino floor
    detail: No clocks, loud carpet, pensioners feeding the chiming slots.
    question: Why does the manager comp you a suite?
  soup_kitchen:
    name: Soup kitchen
    detail: Steam on the windows of a church hall. Nobody asks names.
    question: Who here has escaped them before?
  ferry_deck:
    name: Commuter ferry
    detail: Salt spray, bicycles and gulls hanging level with the rail.
    question: What is the small boat keeping pace for?
  parking_garage:
    name: Parking garage
    detail: Tyres squeal on paint. Skaters have taken over level five.
    question: Which car unlocks as you walk past?
  dormitory:
    name: Student dormitory
    detail: Burnt toast, a fire alarm and a crowd outside in blankets.
    question: Whose thesis is about people like you?
  zoo:
    name: City zoo
    detail: Straw, popcorn and gibbons whooping over the pushchairs.
    question: What has frightened the elephants?
  nightclub:
    name: Basement club
    detail: Bass in your ribs. Sweat drips from the pipes in the strobes.
    question: Who stands still in every flash?
  furniture_store:
    name: Furniture store
    detail: Meatballs and chipboard. Couples bicker along the arrows.
    question: Which show room is a copy of your home?
  funeral:
    name: Funeral home
    detail: Lilies, thick carpet and a queue of murmuring cousins.
    question: Why do you know the face in the coffin?
  radio_station:
    name: Late-night radio
    detail: Foam walls, cold pizza and every phone line blinking.
    question: What does the next caller know?
  fairground:
    name: Travelling fair
    detail: Burnt sugar and generators. Screams wheel overhead.
    question: Why does the fortune teller shut up shop?
  warehouse:
    name: Parcel warehouse
    detail: Miles of belt, bleeping scanners, pickers who dare not stop.
    question: What is being sent here for you?
  public_pool:
    name: Public pool
    detail: Chlorine and echoes. The seniors' class kicks in time.
    question: Which locker does your hand go to?
  vet:
    name: Animal clinic
    detail: Wet fur and disinfectant. A parrot heckles the waiting room.
    question: What does the chip scanner find in you?
  border_post:
    name: Border crossing
    detail: Idling engines for a mile. Children sell water between the cars.
    question: Why does the guard wave you through?
  film_set:
    name: Film set
    detail: Fake rain, hot lamps and a hundred extras dressed as police.
    question: Which of the uniforms are real?
  barber:
    name: Barber shop
    detail: Hot towels, clippers and an argument about last night's match.
    question: Who saw you on the news, and says nothing?
  scrapyard:
    name: Scrapyard
    detail: Rust and the crusher's groan. Pickers strip cars for parts.
    question: Who is paying to have a new van crushed?
  museum:
    name: Museum gala
    detail: Champagne and squeaking marble under a whale's skeleton.
    question: Why is one donor afraid of you?
  campsite:
    name: Lakeside campsite
    detail: Woodsmoke, damp canvas and somebody's terrible guitar.
    question: Who has gone missing from the next tent?
  call_centre:
    name: Call centre
    detail: Carpet tiles and three hundred voices being sorry for the wait.
    question: Why do all the phones ring at once?
  hotel_kitchen:
    name: Hotel kitchen
    detail: Flaring pans, a slick floor and a chef counting down plates.
    question: Who ordered room service for the whole top floor?
  marathon:
    name: City marathon
    detail: Crushed cups, cowbells and a river of foil blankets.
    question: Who keeps up with you without sweating?
  pharmacy:
    name: Late pharmacy
    detail: Humming strip lights. A father rocks a hot baby in the queue.
    question: What is your repeat prescription for?
  garden:
    name: Community garden
    detail: Tomato leaves and hose water, hemmed in by tower blocks.
    question: Who is living in the tool shed?
  courthouse:
    name: Courthouse steps
    detail: Camera flashes, umbrellas and reporters shouting one name.
    question: What did the key witness forget?
  arcade:
    name: Games arcade
    detail: Hot dust and jingles. Teenagers crowd round one machine.
    question: Whose initials hold every high score?
  megachurch:
    name: Revival tent
    detail: Trampled grass, a swelling organ, a thousand raised hands.
    question: Is the healer's gift real?
  container_port:
    name: Container port
    detail: Sodium lights and clanging steel. Pickets warm their hands.
    question: Who is knocking from inside a box?
  open_house:
    name: Open house
    detail: Fresh paint and baking bread. Buyers whisper on the stairs.
    question: How do you know about the loose board?
  boxing_gym:
    name: Boxing gym
    detail: Liniment, skipping ropes and a bell every three minutes.
    question: Who says you still owe them a fight?
  convention:
    name: Comic convention
    detail: Hot foam armour and a queue that winds round the hall.
    question: Why is somebody dressed as you?
  police_station:
    name: Police front desk
    detail: Wet wool and toner. A tourist describes a stolen bag again.
    question: Which officer hates taking orders from outsiders?
  ice_rink:
    name: Ice rink
    detail: Cold rubber, scraping blades and last year's love songs.
    question: What has been frozen into the ice?
  flood_shelter:
    name: Flood shelter
    detail: Camp beds in a sports hall. Rain hammers on the roof.
    question: Who is checking the list of names twice?
  karaoke:
    name: Karaoke bar
    detail: Spilt beer and tambourines. An office is losing its dignity.
    question: Who has put your song in the queue?
  storage:
    name: Storage auction
    detail: Mothballs and rolling shutters. Bidders jostle with torches.
    question: Which unit is full of your things?
  maternity:
    name: Maternity ward
    detail: Dim lamps, foil balloons and slippers in the corridor.
    question: Why does every baby stop crying?
  traffic_jam:
    name: Motorway jam
    detail: Heat shimmers off the roofs. People picnic on the tarmac.
    question: Who is walking up the line, car by car?
  observatory:
    name: Observatory
    detail: Red torches and flasks of cocoa. It is open night on the hill.
    question: What is crossing the sky too slowly?
  bakery:
    name: Bakery at dawn
    detail: Flour in the air and scorching trays. Three sisters work in silence.
    question: Who comes to the back door each morning?
  phone_stall:
    name: Phone repair stall
    detail: Solder smoke in a crowded underpass, and a wall of cracked screens.
    question: What will the owner want for a clean phone?
  polling_station:
    name: Polling station
    detail: Stubby pencils, a squeaky gym floor and a patient queue.
    question: Who has already voted as you?
  bathhouse:
    name: Bathhouse
    detail: Eucalyptus steam. Old friends gossip on the hot tiles.
    question: Who else has the same scar?
  drive_in:
    name: Drive-in cinema
    detail: Crackling speakers, buttered air and rows of misted windscreens.
    question: What message is spliced into the film?
  night_school:
    name: Evening class
    detail: Marker pens and tired adults, chanting irregular verbs.
    question: Why are you fluent in this language?
  flea_market:
    name: Flea market
    detail: Old leather and wet tarpaulin. Dealers pounce on each new box.
    question: Who is selling your family album?
