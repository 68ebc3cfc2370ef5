import { expect, test } from "vitest";
import { inOtherLanguage } from "./other-languages.ts";

test.each([
  "Заказ заберёт Ольга",
  "解約の相談あり",
  "Klient prosi, żeby zadzwonić jutro",
  "Müşteri yarın aranacak",
  "Kunden vill att vi ringer i morgon",
  "Pelanggan sudah membayar dengan tunai",
  "Khách hàng sẽ gọi lại",
])("another language: %s", (text) => expect(inOtherLanguage(["ok", text])).toBe(true));

test.each([
  "Łukasz and Ayşe will call back",
  "Take 5 µg at 20 °C, with α and β blockers",
  "Der Kunde möchte größere Mengen",
  "Le cœur du problème est réglé",
  "A entrega não chegou, já está a caminho",
  "De klant belt morgen terug, dan weten we meer",
])("a known one: %s", (text) => expect(inOtherLanguage([text])).toBe(false));
