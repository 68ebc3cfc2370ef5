// The words that stand around a kind's own in a header or a file name. Lower case, without accents.

export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Also tries the word without the endings that make plurals and German compounds. */
export function includesWord(words: Set<string>, word: string): boolean {
  if (words.has(word)) return true;
  if (word.length < 5) return false;
  return (
    (/[sne]$/.test(word) && words.has(word.slice(0, -1))) ||
    (/e[sn]$/.test(word) && words.has(word.slice(0, -2))) ||
    (word.endsWith("ies") && words.has(`${word.slice(0, -3)}y`))
  );
}

export const PEOPLE: Set<string> =
  wordSet(`person people persons individual customer cust client user users employee emp staff worker
  personnel hr payroll member patient student pupil teacher instructor tutor applicant candidate
  contact lead leads donor volunteer subscriber respondent participant attendee guest passenger
  visitor resident tenant voter owner holder author manager supervisor agent rep salesperson
  driver player coach doctor physician nurse buyer seller sender recipient beneficiary borrower
  insured spouse partner parent guardian mother father child children kin assignee reporter
  reviewer requester approver by your roster alumni addressee guarantor payee claimant dependent
  dependant relative friend wife husband assistant secretary officer clerk cashier salesman
  representative technician engineer consultant advisor adviser mentor trainer professor lecturer
  faculty surgeon dentist therapist practitioner athlete rider shopper purchaser policyholder
  accountholder landlord renter occupant registrant invitee caller commenter creator submitter
  organizer organiser speaker recruiter interviewer referrer witness victim boss judge lawyer
  attorney pilot inspector caregiver admin cus cli usr mgr stu pat pax pers proband interviewee inmate offender taxpayer runner swimmer competitor contestant winner traveller traveler skipper trainee apprentice trabajador emergency
  kunde mitarbeiter benutzer nutzer mitglied teilnehmer schuler kontakt ansprechpartner inhaber
  personal lehrer dozent arzt gast fahrer mieter bewerber empfanger absender verkaufer kaufer
  betreuer bearbeiter leiter vater mutter angestellte personne employe salarie utilisateur membre
  adherent eleve etudiant responsable titulaire enseignant professeur medecin vendeur acheteur
  conducteur locataire proprietaire destinataire abonne candidat stagiaire joueur pere mere
  commercial etu persona cliente empleado usuario miembro socio paciente alumno estudiante
  contacto titular profesor docente medico vendedor comprador conductor propietario destinatario
  huesped pasajero jugador padre madre pessoa funcionario colaborador utilizador aluno contato mae
  pai responsavel motorista hospede passageiro proprietario gerente dependente func persone
  clienti dipendente dipendenti utente utenti paziente pazienti studente studenti contatto
  contatti soci referente docenti iscritti impiegato intestatario anagrafica persoon klant
  medewerker werknemer gebruiker lid leden leerling deelnemer contactpersoon docent cursist
  huurder eigenaar ouder speler`);

export const THINGS: Set<string> =
  wordSet(`product item article sku brand model category company business organization organisation org
  firm vendor supplier merchant employer manufacturer store shop branch warehouse plant factory
  facility site venue office airport airline station port school university hospital hotel
  restaurant museum library park building landmark place country city county state region file
  host server domain device app application package project campaign event course team club
  department dept bank film movie book song album track game species breed tree pet animal dog cat
  drug plan table column field tag stock ticker inventory catalog catalogue sensor earthquake
  storm merch stadium arena agency institution insurer publisher studio label distributor make
  vehicle car aircraft flight route stop road river lake mountain island planet star zone district
  town village municipality capital continent currency language genre program programme module
  subscription promotion offer discount coupon menu dish recipe food ingredient wine beer material
  color colour style theme font icon image photo folder repo repository task segment division room
  shelf method channel browser os disease medication procedure test variety taxon genus fund asset
  listing vessel boat yacht paint horse crater flower fruit component equipment machine router printer pharmacy clinic charity hurricane pokemon character episode series show playlist league tournament produkt
  artikel firma unternehmen filiale lieferant stadt land datei buro abteilung projekt kurs marke
  hersteller standort schule verein produit entreprise societe magasin fournisseur ville pays gare
  fichier bureau categorie marque etablissement ecole livre projet agence producto empresa tienda
  proveedor ciudad pais archivo oficina sede almacen categoria marca departamento curso proyecto
  sucursal libro pelicula produto loja lojas fornecedor cidade arquivo escritorio filial plano
  projeto setor livro filme escola banco prodotto prodotti azienda aziende negozio negozi
  fornitore ufficio uffici reparto corso scuola banca bedrijf bedrijven winkel leverancier kantoor
  vestiging afdeling merk boek`);

/** After a kind's word, these make the column something about it: `phone_type`, `address_id`. */
export const ABOUT: Set<string> =
  wordSet(`id type kind status count length flag verified confirmed valid opt optin consent format provider
  domain brand model carrier expiry expiration expires issued issuer country limit balance fee
  price amount cost rate score weight usage changed updated reset policy strength subject body
  template method source label state province region area prefix ext extension month frequency
  preference permission subscription bounce sent opened clicks service plan hint question attempts
  order ord
  typ art anzahl statut tipo soort`);

/** These leave a vague header as it is: `home_state`, `billing_name`. */
export const NEUTRAL: Set<string> =
  wordSet(`home work personal private primary secondary main other alt alternate current billing bill
  shipping ship delivery mailing to full legal preferred display real number num no nr nro code
  desc description and of the s what is please enter url value text txt hash hashed md sha
  encrypted masked permanent present complete ds tx sg und nummer vollstandiger et de du des le
  complet numero y del completo e do da di en van volledige`);

/** Headers of codes and amounts, which can look like an identifier by chance. */
export const CODES: Set<string> =
  wordSet(`version ver build release firmware isbn issn ean upc gtin barcode sku imei order invoice receipt
  recu beleg tracking serial part ref reference transaction price amount total timestamp oid sn
  lot batch check cheque voucher coupon ticket ndc bestellnummer artikelnummer rechnungsnummer
  mpn nsn awb waybill consignment shipment parcel po gl ledger nominal fw rev revision
  commande facture pedido factura versao versione versie ordine`);

/** After a word for a person, these make a person's ID. */
export const ID_WORDS: Set<string> = wordSet(
  "id uuid guid key no nr num number code ref nummer numero codigo codice",
);

/** Columns that a list of places, firms or goods has, and a list of people seldom does. */
export const TRAITS_OF_THINGS: Set<string> = wordSet(`capacity population founded established industry
  website homepage rating stars reviews cuisine elevation altitude opening sku isbn stock bedrooms beds rooms sqft
  revenue floors storeys seats wind magnitude bloom petals sunlight calories ingredients flavour flavor departs arrives platform
  einwohner kapazitat offnungszeiten horaires capacite habitantes capacidad capacidade abitanti inwoners`);

/** Columns of goods. Their buyers may stand beside them, so they only raise the bar for weak evidence. */
export const TRAITS_OF_GOODS: Set<string> = wordSet(`price qty quantity stock sku colour color material
  preis menge bestand farbe prix quantite couleur precio cantidad preco quantidade prezzo prijs aantal`);

/** People who stand beside the one that a row is about. */
export const BYSTANDERS: Set<string> =
  wordSet(`manager mgr supervisor boss agent rep representative salesperson
  salesman cashier clerk approver reviewer assignee creator owner admin by doctor physician nurse surgeon dentist
  therapist practitioner teacher instructor tutor trainer coach mentor advisor adviser recruiter interviewer
  referrer inspector technician seller spouse partner parent guardian mother father kin emergency betreuer
  bearbeiter leiter arzt lehrer verkaufer responsable medecin vendeur medico vendedor gerente responsavel`);

/** Headers of free text. */
export const NOTES: Set<string> = wordSet(`note notes comment remark remarks memo feedback message narrative
  observation details summary description desc complaint transcript freetext bio notiz notizen bemerkung anmerkung
  kommentar beschreibung nachricht remarque commentaire nota notas comentario observacion descripcion mensaje
  observacao observacoes obs descricao commento commenti osservazioni descrizione opmerking notitie toelichting
  omschrijving`);

/** Things that happen, often several times to one person. */
export const EVENTS: Set<string> =
  wordSet(`order invoice payment transaction purchase sale visit encounter admission
  appointment booking reservation ticket call trip ride claim loan donation shipment delivery session event log
  review post message shift timesheet expense incident prescription observation bestellung rechnung buchung termin
  commande facture visite pedido factura visita consulta ordine ordini bestelling factuur`);

/** Before `age`, these make it something that is measured, and that nobody else knows. */
export const MEASURED_AGES: Set<string> =
  wordSet(`gestational gestation gest fetal foetal postmenstrual bone skeletal dental mental reading developmental
  metabolic vascular biological epigenetic gestacional gestationnel gestazionale`);

/** These make a column a measure, an answer or an amount, whatever else its header names: `job_satisfaction`. */
export const MEASURES: Set<string> =
  wordSet(`score scores rating rate ratio index scale percent percentage pct perc prop proportion share mean avg average
  median sd satisfaction satisfied satisf sat involvement engagement commitment motivation stress security fit quality
  importance important interest attitude opinion preference preferred favorite favourite trust support climate culture teamwork performance perf evaluation eval feedback agree likely recommend happy happiness feel think risk effect
  impact benefit benefits balance income inc earnings earn wage wages salary pay bonus cost costs price fee fees
  amount amt spend spending expense expenses expenditure budget tax loan debt value revenue profit hours hrs minutes
  mins seconds days weeks distance frequency freq times visits usage use weight bmi pain dose test exam result
  results absences attendance smoke smoked smoking smoker drink drinks history hist page stage error survival
  followup zufriedenheit bewertung kosten satisfaccion satisfacao`);
