{
  const section = document.currentScript.parentElement;
  const [left, right] = section.querySelectorAll(".pictures");
  const slider = section.querySelector("[type=range]");
  const earlier = [...section.querySelectorAll("figure[hidden]")];
  right?.prepend(...earlier.map((figure) => figure.cloneNode(true)));
  slider?.addEventListener("input", () => {
    const chosen = slider.valueAsNumber;
    for (const pictures of [left, right]) {
      [...(pictures?.children ?? [])].forEach((figure, index) => (figure.hidden = index !== chosen));
    }
    const when = earlier[chosen]?.firstChild.alt;
    section.querySelector("output").value = when ? `They are still alike ${when}.` : "";
  });
  // A listing has no size until the part of the page that holds it is unfolded.
  for (const listing of section.querySelectorAll(".source")) {
    const line = listing.querySelector(".blamed") ?? listing.querySelector(".involved");
    const center = () => (listing.scrollTop = line.offsetTop - listing.clientHeight / 2);
    if (line) new ResizeObserver(center).observe(listing);
  }
}
