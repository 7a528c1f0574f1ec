// Lets other apps share a screenshot with the installed page. The service worker answers, so nothing is uploaded.

export const shareTarget = {
  action: "./shared-picture",
  method: "POST" as const,
  enctype: "multipart/form-data",
  params: { files: [{ name: "picture", accept: ["image/*"] }] },
};

export const takeSharedPicture = {
  urlPattern: /\/shared-picture$/,
  method: "POST" as const,
  // Its text is copied into the service worker, so it can use nothing around it.
  handler: async ({ request }: { request: Request }): Promise<Response> => {
    const picture = (await request.formData()).get("picture");
    await (await caches.open("sapper-shared")).put("shared-picture", new Response(picture));
    return Response.redirect(new URL("./#/analysis?shared=1", request.url), 303);
  },
};
